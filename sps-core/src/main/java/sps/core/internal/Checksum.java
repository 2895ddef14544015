package sps.core.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

/** The check against damage in saved text and stored rows. Both formats hold it, so it must never change. */
public final class Checksum {
    private Checksum() {}

    /** Returns the CRC-32 of the text in UTF-8, as eight hex digits. */
    public static String of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return of(bytes, 0, bytes.length);
    }

    /** Says whether the eight bytes at {@code digits} are the checksum of those between {@code from} and {@code to}. */
    public static boolean fits(byte[] bytes, int digits, int from, int to) {
        return of(bytes, from, to).equalsIgnoreCase(new String(bytes, digits, 8, ISO_8859_1));
    }

    private static String of(byte[] bytes, int from, int to) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, to - from);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
