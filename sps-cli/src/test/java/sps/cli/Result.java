package sps.cli;

import java.util.List;

/** What a run of sps left behind. */
public record Result(int status, String out, String err) {
    public List<String> lines() {
        return out.lines().toList();
    }

    public List<String> linesWith(String text) {
        return out.lines().filter(line -> line.contains(text)).toList();
    }
}
