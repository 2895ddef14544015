package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JProgressBar;
import javax.swing.JRadioButton;
import javax.swing.JScrollBar;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.records.SavedTables;
import sps.core.rules.Rules;
import sps.swing.art.ShapeArt;
import sps.swing.match.ShapeButton;
import sps.swing.theme.Ink;
import sps.swing.theme.Theme;
import sps.swing.widget.Button;
import sps.swing.widget.Segments;
import sps.swing.widget.Text;

@ExtendWith(OnEventThread.class)
class LooksTest {
    private static final double LEGIBLE = 4.5;

    /** The top bar's title and controls. A screen that shows no more than these has not been checked. */
    private static final int TOP_BAR = 6;

    @TempDir
    Path home;

    @Test
    void theContrastFormulaGivesTheKnownValues() {
        assertThat(contrast(Color.BLACK, Color.WHITE)).isBetween(20.99, 21.01);
        assertThat(contrast(new Color(0x777777), Color.WHITE)).isBetween(4.47, 4.49);
    }

    @ParameterizedTest
    @EnumSource
    void everyLabelStandsOutFromThePixelsBehindIt(Theme theme) {
        theme.install();
        Tour.take(home, "Ann", (title, content) -> {
            BufferedImage image = Parts.paint(content, WindowContent.USUAL.width, WindowContent.USUAL.height, 1);
            List<JComponent> written = new ArrayList<>(Parts.visible(content, Text.class));
            controls(content).stream()
                    .filter(part -> !(part instanceof JProgressBar
                            || part instanceof ShapeButton
                            || part instanceof JRadioButton))
                    .forEach(written::add);
            written.removeIf(
                    part -> part.getVisibleRect().isEmpty() || part.getVisibleRect().height < part.getHeight());
            assertThat(written).as(title).hasSizeGreaterThan(TOP_BAR);
            for (JComponent part : written) {
                Rectangle box = SwingUtilities.convertRectangle(part, part.getVisibleRect(), content);
                assertThat(contrast(inkOf(part), commonest(image, box, part instanceof Text ? inkOf(part) : null)))
                        .as("%s: %s", title, part.getAccessibleContext().getAccessibleName())
                        .isGreaterThanOrEqualTo(LEGIBLE);
            }
        });
    }

    private static Color inkOf(JComponent part) {
        if (part instanceof Button button && button.isDefaultButton()) {
            return UIManager.getColor("Button.default.foreground");
        }
        if (part.getParent() instanceof Segments && ((AbstractButton) part).isSelected()) {
            return UIManager.getColor("ToggleButton.selectedForeground");
        }
        return part instanceof Text text ? text.ink().color() : part.getForeground();
    }

    @ParameterizedTest
    @EnumSource
    void textThatIsPaintedOrOnlySometimesShownStandsOutToo(Theme theme) {
        theme.install();
        for (Ink ink : List.of(Ink.TEXT, Ink.MUTED, Ink.ACCENT, Ink.WIN, Ink.LOSS)) {
            for (Ink ground : List.of(Ink.PAGE, Ink.CARD, Ink.WASH, ink.wash())) {
                assertThat(contrast(ink.color(), ground.color()))
                        .as("%s on %s", ink, ground)
                        .isGreaterThanOrEqualTo(LEGIBLE);
            }
        }
        for (Ink ink : List.of(Ink.ON_STAGE, Ink.STAGE_MUTED, Ink.STAGE_WIN, Ink.STAGE_LOSS, Ink.GOLD)) {
            assertThat(contrast(ink.color(), Ink.STAGE_TOP.color()))
                    .as("%s", ink)
                    .isGreaterThanOrEqualTo(LEGIBLE);
        }
        for (Ink bar : List.of(Ink.GOLD, Ink.SKY, Ink.ORCHID)) {
            assertThat(contrast(Ink.STAGE_TILE.color(), bar.color()))
                    .as("%s", bar)
                    .isGreaterThanOrEqualTo(LEGIBLE);
        }
        Map.of(
                        "TextField.background",
                        "TextField.placeholderForeground",
                        "TextField.selectionBackground",
                        "TextField.selectionForeground",
                        "ComboBox.selectionBackground",
                        "ComboBox.selectionForeground",
                        "Button.default.pressedBackground",
                        "Button.default.foreground",
                        "ToolTip.background",
                        "ToolTip.foreground")
                .forEach((ground, ink) -> assertThat(contrast(UIManager.getColor(ink), UIManager.getColor(ground)))
                        .as(ink)
                        .isGreaterThanOrEqualTo(LEGIBLE));
        Rules largest = SavedTables.in(() -> home)
                .preview(Desk.largestTable(home).toString())
                .rules();
        assertThat(largest.shapes()).allMatch(shape -> contrast(ShapeArt.BADGE_INK, ShapeArt.tint(shape)) >= LEGIBLE);
    }

    @Test
    void nothingIsClippedByTheWidestName() {
        Tour.take(home, "W".repeat(40), (title, content) -> {
            assertNothingIsClipped(title, content, 800, 560, 1);
            assertNothingIsClipped(title, content, 1600, 1000, 1);
            assertNothingIsClipped(title, content, 800, 560, 2);
        });
    }

    private static void assertNothingIsClipped(String stop, WindowContent content, int width, int height, int scale) {
        String title = "%s at %d by %d, scale %d".formatted(stop, width, height, scale);
        Parts.paint(content, width, height, scale);
        assertThat(Parts.visible(content, Text.class))
                .as(title)
                .hasSizeGreaterThan(1)
                .anyMatch(text -> text.getWidth() > 0);
        assertThat(controls(content)).as(title).hasSizeGreaterThanOrEqualTo(TOP_BAR);
        for (Text text : Parts.visible(content, Text.class)) {
            assertThat(isWhole(text)).as("%s: %s", title, text.getText()).isTrue();
        }
        for (JComponent control : controls(content)) {
            assertThat(isInside(control))
                    .as("%s: %s", title, control.getAccessibleContext().getAccessibleName())
                    .isTrue();
        }
        for (Button button : Parts.visible(content, Button.class)) {
            if (!(button instanceof ShapeButton)) {
                assertThat(button.getWidth())
                        .as("%s: %s", title, button.getText())
                        .isGreaterThanOrEqualTo(button.getPreferredSize().width);
            }
        }
        for (JTable table : Parts.visible(content, JTable.class)) {
            IntStream.range(0, table.getColumnCount()).forEach(column -> {
                Component cell = table.prepareRenderer(table.getCellRenderer(0, column), 0, column);
                cell.setSize(table.getCellRect(0, column, false).getSize());
                cell.validate();
                assertThat(isWhole(Parts.visible(cell, Text.class).get(0)))
                        .as("%s: column %d", title, column)
                        .isTrue();
            });
        }
    }

    private static boolean isWhole(Text text) {
        return text.getText().isEmpty()
                || (isInside(text)
                        && text.fitted().height() <= text.getHeight()
                        && text.fitted().width() <= text.getWidth());
    }

    /** Says whether a part is within all its parents, short of one that scrolls. */
    private static boolean isInside(Component part) {
        Component parent = part.getParent();
        return parent == null
                || parent instanceof JViewport
                || (new Rectangle(parent.getSize()).contains(part.getBounds()) && isInside(parent));
    }

    @Test
    void everyControlHasANameForScreenReaders() {
        Tour.take(
                home,
                "Ann",
                (title, content) -> assertThat(controls(content))
                        .as(title)
                        .isNotEmpty()
                        .allSatisfy(control -> assertThat(
                                        control.getAccessibleContext().getAccessibleName())
                                .isNotBlank()));
    }

    @Test
    void aNameIsNeverReadAsHtml() {
        Tour.take(
                home,
                "<html><b>Al",
                (title, content) -> assertThat(Parts.visible(content, JComponent.class))
                        .as(title)
                        .hasSizeGreaterThan(TOP_BAR)
                        .noneMatch(part -> part.getClientProperty(BasicHTML.propertyKey) != null)
                        .noneMatch(part -> BasicHTML.isHTMLString(part.getToolTipText())));
    }

    private static List<JComponent> controls(WindowContent content) {
        List<Class<?>> kinds = List.of(
                AbstractButton.class, JTextField.class, JComboBox.class, JList.class, JTable.class, JProgressBar.class);
        return Parts.visible(content, JComponent.class).stream()
                .filter(part -> kinds.stream().anyMatch(kind -> kind.isInstance(part)))
                .filter(part -> !(part.getParent() instanceof JComboBox || part.getParent() instanceof JScrollBar))
                .toList();
    }

    /** The colour behind some text, as long as the text covers less of its box than any one shade of that does. */
    /** Large letters outnumber any one shade of a gradient, so their colour counts only if there is no other. */
    private static Color commonest(BufferedImage image, Rectangle box, Color letters) {
        int[] pixels = Arrays.stream(
                        (int[]) image.getRaster().getDataElements(box.x, box.y, box.width, box.height, null))
                .filter(pixel -> !new Color(pixel).equals(letters))
                .sorted()
                .toArray();
        if (pixels.length == 0) {
            return letters;
        }
        int commonest = pixels[0];
        int longest = 0;
        for (int at = 0; at < pixels.length; at++) {
            if (pixels[at] == pixels[at - longest]) {
                commonest = pixels[at];
                longest++;
            }
        }
        return new Color(commonest);
    }

    /** The ratio that WCAG 2 defines. */
    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
