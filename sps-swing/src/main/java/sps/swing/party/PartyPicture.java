package sps.swing.party;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import sps.core.game.Standing;
import sps.core.host.Party;
import sps.core.rules.InvalidInputException;
import sps.swing.art.Brush;
import sps.swing.art.HandColours;
import sps.swing.art.WrappedText;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Choosers;
import sps.swing.widget.Controls;
import sps.wording.PartyWording;
import sps.wording.TableWording;

/** A party's whole table or bracket as a picture to print: on white, with no name cut short, and at three times the screen's detail. */
public final class PartyPicture {
    private static final int DETAIL = 3;
    private static final int MARGIN = 24;
    private static final int HEAD = 84;
    private static final int ROW = 30;

    private PartyPicture() {}

    static Button button(Party party, Navigator navigator, BackgroundFiles files) {
        Button button = new Button("Save picture…", () -> {});
        Runnable save = () -> Choosers.save(
                        "Save the picture",
                        PartyWording.kind(party.isKnockout()) + "-" + PartyWording.day(party) + ".png",
                        button)
                .map(file -> file.getName().matches("(?i).*\\.png") ? file : new File(file + ".png"))
                .ifPresent(file -> {
                    BufferedImage picture = of(party);
                    Runnable write = () -> files.work(
                            () -> write(picture, file), written -> button.setText("Picture saved"), navigator::warn);
                    if (file.exists()) {
                        navigator.ask(file.getName() + " is there already.", "Replace it", write);
                    } else {
                        write.run();
                    }
                });
        button.addActionListener(event -> save.run());
        Controls.bind(button, "ENTER", save);
        return button;
    }

    private static boolean write(BufferedImage picture, File file) {
        try (OutputStream out = new FileOutputStream(file)) {
            return ImageIO.write(picture, "png", out);
        } catch (IOException e) {
            throw new InvalidInputException("The picture could not be saved: " + e.getMessage() + ".");
        }
    }

    /** Paints it. */
    public static BufferedImage of(Party party) {
        BracketView bracket = party.isKnockout() ? new BracketView(party) : null;
        List<TableWording.Column> columns = TableWording.columns(party.leaderboard(), false);
        int width = bracket == null ? scale(900) : Math.max(scale(900), bracket.widthForWholeNames());
        WrappedText notes = WrappedText.wrap(
                party.isKnockout() ? "" : String.join(" ", PartyWording.besideTheTable(party.competition())),
                TextStyle.BODY.font(),
                width);
        int height = bracket == null
                ? scale(ROW) * (party.leaderboard().rows().size() + 2) + notes.height()
                : Math.max(scale(300), bracket.heightAt(width) * 3 / 2);
        double detail = DETAIL / scale(1f);
        BufferedImage image = new BufferedImage(
                (int) (detail * (width + scale(2 * MARGIN))),
                (int) (detail * (height + scale(HEAD + 2 * MARGIN))),
                BufferedImage.TYPE_INT_RGB);
        Brush.with(image.getGraphics(), g -> {
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(detail, detail);
            g.translate(scale(MARGIN), scale(MARGIN));
            g.setColor(onPaper(Ink.TEXT));
            Brush.centred(g, PartyWording.outcome(party), TextStyle.DISPLAY.font(), width / 2.0, scale(18), width);
            Brush.centred(
                    g,
                    Wording.capital(PartyWording.title(party)) + " · " + PartyWording.day(party),
                    TextStyle.BODY.font(),
                    width / 2.0,
                    scale(52),
                    width);
            g.translate(0, scale(HEAD));
            if (bracket == null) {
                paintTable(g, party, columns, notes, width);
            } else {
                bracket.paint(g, width, height, PartyPicture::onPaper);
            }
        });
        return image;
    }

    private static Color onPaper(Ink ink) {
        return new Color(ink.rgb(false));
    }

    /** The names have five times the room of any other column. */
    private static void paintTable(
            Graphics2D g, Party party, List<TableWording.Column> columns, WrappedText notes, int width) {
        List<Standing> rows = party.leaderboard().rows();
        for (int row = -1; row < rows.size(); row++) {
            double left = 0;
            for (TableWording.Column column : columns) {
                double room = width * (column.kind() == TableWording.Kind.NAME ? 5.0 : 1) / (columns.size() + 4);
                if (row >= 0 && column.kind() == TableWording.Kind.NAME) {
                    g.setColor(
                            HandColours.sleeveOf(party.guests(), rows.get(row).name()));
                    g.fill(Brush.disc(left, scale(ROW) / 2.0, scale(6)));
                }
                g.setColor(onPaper(Ink.TEXT));
                Brush.centred(
                        g,
                        row < 0 ? column.heading() : column.cell().apply(rows.get(row)),
                        (row < 0 ? TextStyle.STRONG : TextStyle.BODY).font(),
                        left + room / 2,
                        scale(ROW) / 2.0,
                        room - scale(8));
                left += room;
            }
            g.translate(0, scale(ROW));
            g.setColor(onPaper(Ink.EDGE));
            g.drawLine(0, 0, width, 0);
        }
        g.setColor(onPaper(Ink.TEXT));
        g.setFont(notes.font());
        for (int line = 0; line < notes.lines().size(); line++) {
            g.drawString(notes.lines().get(line), 0, scale(ROW) + line * WrappedText.lineHeight(notes.font()));
        }
    }
}
