package sps.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

/** The check against damage in saved text and stored rows. Both formats hold it, so it must never change. */
public final class Checksum {
    private Checksum() {}

    /** Returns the CRC-32 of the text in UTF-8, as eight hex digits. */
    public static String of(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** Says whether the eight bytes at {@code digits} are the checksum of those between {@code from} and {@code to}. */
    public static boolean fits(byte[] bytes, int digits, int from, int to) {
        long stated = 0;
        for (int i = digits; i < digits + 8; i++) {
            if (!HexFormat.isHexDigit(bytes[i] & 0xFF)) {
                return false;
            }
            stated = stated << 4 | HexFormat.fromHexDigit(bytes[i]);
        }
        CRC32 crc = new CRC32();
        crc.update(bytes, from, to - from);
        return crc.getValue() == stated;
    }
}
