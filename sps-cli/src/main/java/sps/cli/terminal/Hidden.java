package sps.cli.terminal;

/** Keeps what is typed off the screen until it is closed. */
public interface Hidden extends AutoCloseable {
    @Override
    void close();
}
