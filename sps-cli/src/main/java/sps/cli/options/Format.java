package sps.cli.options;

import sps.options.Keywords;

/** The values of {@code --format}. */
public enum Format {
    TABLE,
    CSV,
    JSON;

    @Override
    public String toString() {
        return Keywords.of(this);
    }
}
