package sps.core.play.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Base64;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import sps.core.internal.Checksum;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;

/** Packs any text into one line of ASCII, {@code sps-KIND.FORMAT.CONTENTS.CHECKSUM}, and unpacks it. */
public enum Envelope {
    MATCH("match", 2),
    DUEL("duel", 2),
    COMPETITION("competition", 1);

    private static final Pattern HEAD = Pattern.compile("sps-(match|duel|competition)\\.([1-9][0-9]{0,8})\\.");

    private final String kind;
    private final int format;

    Envelope(String kind, int format) {
        this.kind = kind;
        this.format = format;
    }

    /** Returns the line for contents that may be far larger than the heap until they are packed. */
    public String pack(Consumer<PrintWriter> contents) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (PrintWriter out = new PrintWriter(new DeflaterOutputStream(packed), false, UTF_8)) {
            contents.accept(out);
        }
        String line = "sps-" + kind + "." + format + "."
                + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
        return line + "." + Checksum.of(line);
    }

    /** Checks the line, and unpacks it only as far as it is read. */
    public InputStream open(String saved) {
        // A file adds a line ending, and a column of fixed width adds spaces.
        String line = Padding.trim(saved);
        Matcher head = HEAD.matcher(line);
        if (!head.lookingAt()) {
            throw new InvalidInputException(
                    "This is not a saved " + kind + ": it does not begin with sps-" + kind + " and a format number.");
        }
        if (!head.group(1).equals(kind)) {
            throw new InvalidInputException("This is a saved " + head.group(1) + ", not a saved " + kind + ".");
        }
        if (Integer.parseInt(head.group(2)) > format) {
            throw new InvalidInputException("This " + kind + " was saved by a newer version of sps, in format "
                    + head.group(2) + "; this version reads up to format " + format + ".");
        }
        int lastDot = line.lastIndexOf('.');
        if (lastDot < head.end() || !line.substring(lastDot + 1).equals(Checksum.of(line.substring(0, lastDot)))) {
            throw damaged("it was cut short or changed");
        }
        try {
            byte[] packed = Base64.getUrlDecoder().decode(line.substring(head.end(), lastDot));
            return new InflaterInputStream(new ByteArrayInputStream(packed));
        } catch (IllegalArgumentException notBase64) {
            throw unreadable();
        }
    }

    /** Refuses contents that are not zlib. */
    public InvalidInputException unreadable() {
        return damaged("its contents cannot be unpacked");
    }

    /** Refuses too many rounds. */
    public InvalidInputException tooLong() {
        return new InvalidInputException("A saved " + kind + " can have at most 2,000,000 rounds, and this has more.");
    }

    /** Refuses contents that make no sense. */
    public InvalidInputException damaged(String cause) {
        return new InvalidInputException("The saved " + kind + " is damaged: " + cause + ".");
    }
}
