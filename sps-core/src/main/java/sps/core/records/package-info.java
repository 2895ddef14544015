/** What a data folder offers to read: the hall of fame, and rule tables by their names. Only this package and those below it touch files. */
@NullMarked
package sps.core.records;

import org.jspecify.annotations.NullMarked;
