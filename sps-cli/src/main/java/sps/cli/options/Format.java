package sps.cli.options;

import sps.options.Keywords;

/** The values of {@code --format}. */
public enum Format {
    TABLE,
    CSV,
    JSON;

    /** Reads the format of a command that has no CSV, or refuses it. */
    public static boolean isJsonNotTable(String typed) {
        return Keywords.parse("format", typed, new Format[] {TABLE, JSON}) == JSON;
    }
}
