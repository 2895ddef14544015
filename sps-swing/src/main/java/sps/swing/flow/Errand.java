package sps.swing.flow;

import java.io.IOException;
import sps.core.host.Records;

/** Slow work on what is kept. */
@FunctionalInterface
public interface Errand<T> {
    /** Does it, in the background. */
    T run(Records records) throws IOException;
}
