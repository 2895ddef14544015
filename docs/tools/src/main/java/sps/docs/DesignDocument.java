package sps.docs;

import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the structure diagram and the engine's identifier list as a document for Word. */
public final class DesignDocument {
    static final Path ENGINE_SOURCES = Path.of("..", "..", "sps-core", "src", "main", "java");

    private static final Path DIAGRAM = Path.of("..", "images", "structure.svg");
    private static final int PIXELS_PER_UNIT = 2;

    private DesignDocument() {}

    /**
     * Writes {@code target/design.rtf}.
     *
     * @param args ignored
     * @throws IOException if a file cannot be read or written
     */
    public static void main(String[] args) throws IOException {
        List<ExportedType> types = SourceReader.read(ENGINE_SOURCES);
        Path document = Files.writeString(Path.of("target", "design.rtf"), rtf(diagram(), types));
        System.out.println("Wrote " + document.toAbsolutePath());
    }

    static String rtf(BufferedImage diagram, List<ExportedType> types) throws IOException {
        Rtf rtf = new Rtf();
        rtf.heading(20, false, "sps: design");
        rtf.heading(15, false, "Structure diagram");
        rtf.picture(diagram);
        rtf.heading(15, true, "Identifier list");
        String currentPackage = "";
        for (ExportedType type : types) {
            if (!type.packageName().equals(currentPackage)) {
                currentPackage = type.packageName();
                rtf.heading(12, false, currentPackage);
            }
            rtf.row(true, type.kind() + " " + type.name(), type.purpose());
            type.members().forEach(member -> rtf.row(false, member.signature(), member.purpose()));
        }
        return rtf.finish();
    }

    private static BufferedImage diagram() throws IOException {
        SVGDocument svg = requireNonNull(new SVGLoader().load(DIAGRAM.toUri().toURL()), "unreadable " + DIAGRAM);
        BufferedImage image = new BufferedImage(
                Math.round(svg.size().width * PIXELS_PER_UNIT),
                Math.round(svg.size().height * PIXELS_PER_UNIT),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
        svg.render(null, graphics);
        graphics.dispose();
        return image;
    }
}
