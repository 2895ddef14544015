package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import sps.core.rules.stored.TableText;

/** Turns a rule file's bytes into text, in whichever common encoding an editor saved them. */
final class RuleBytes {

    private RuleBytes() {}

    /** Reads no further than just past the limit. */
    static String decode(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(TableText.LIMIT + 1);
        if (bytes.length > TableText.LIMIT) {
            throw new InvalidInputException(TableText.TOO_LARGE);
        }
        int byteOrder = byteOrder(bytes);
        if (byteOrder != 0) {
            return new String(bytes, byteOrder > 0 ? UTF_16BE : UTF_16LE);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** Positive for big-endian UTF-16, negative for little-endian, and 0 for neither. */
    private static int byteOrder(byte[] bytes) {
        int first = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (first == 0xFEFF || first == 0xFFFE) {
            return first == 0xFEFF ? 1 : -1;
        }
        // Without a mark, the spaces between words give the order away.
        int votes = 0;
        for (int i = 0; i + 1 < bytes.length; i += 2) {
            if (bytes[i] == 0 && bytes[i + 1] == ' ') {
                votes++;
            } else if (bytes[i] == ' ' && bytes[i + 1] == 0) {
                votes--;
            }
        }
        return votes;
    }
}
