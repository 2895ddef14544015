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
}
