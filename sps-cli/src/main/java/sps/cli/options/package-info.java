/** What the commands share: help, exit statuses and the options for looks and formats. */
@NullMarked
package sps.cli.options;

import org.jspecify.annotations.NullMarked;
