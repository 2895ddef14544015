package sps.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.Document;
import javax.swing.text.rtf.RTFEditorKit;
import org.junit.jupiter.api.Test;

class DesignTest {
    @Test
    void theIdentifierListComesFromTheSource() throws IOException {
        assertThat(SourceReader.read(DesignDocument.ENGINE_SOURCES))
                .filteredOn(type -> type.name().equals("Match"))
                .flatExtracting(ExportedType::members)
                .filteredOn(member -> member.signature().equals("Turn nextTurn()"))
                .singleElement()
                .satisfies(member -> assertThat(member.purpose()).startsWith("Has the opponent choose"));
    }

    @Test
    void anRtfReaderGetsTheTextBack() throws Exception {
        ExportedType type = new ExportedType(
                "a.b", "Zoë", "class", "Holds {braces}.", List.of(new ExportedType.Member("int f()", "A \\ too.")));
        String rtf = DesignDocument.rtf(new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), List.of(type));
        assertThat(rtf).matches("\\p{ASCII}*").contains("\\pngblip", "89504e47");
        Document document = new DefaultStyledDocument();
        new RTFEditorKit().read(new ByteArrayInputStream(rtf.getBytes(StandardCharsets.US_ASCII)), document, 0);
        assertThat(document.getText(0, document.getLength()))
                .containsSubsequence("Identifier list", "a.b", "class Zoë", "Holds {braces}.", "int f()", "A \\ too.");
    }
}
