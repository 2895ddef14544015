/** What the HTML pages of {@code --report} share: their templates, their look and their files. */
@NullMarked
package sps.cli.page;

import org.jspecify.annotations.NullMarked;
