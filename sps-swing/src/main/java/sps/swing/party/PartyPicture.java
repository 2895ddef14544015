package sps.swing.party;

import static com.formdev.flatlaf.util.UIScale.scale;
import static com.formdev.flatlaf.util.UIScale.unscale;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import sps.core.game.Standing;
import sps.core.host.Party;
import sps.swing.art.Brush;
import sps.swing.flow.Errand;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Theme;
import sps.swing.widget.Button;
import sps.swing.widget.Choosers;
import sps.swing.widget.RowTable;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** A party's whole table or bracket as a picture to print: on white, with no name cut short, and at three times the screen's detail. */
public final class PartyPicture {
    private static final int DETAIL = 3;
    private static final int MARGIN = 24;
    private static final int USUAL_WIDTH = 900;

    private PartyPicture() {}

    static Button button(Party party, Navigator navigator) {
        Button button = new Button("Save picture…", () -> {});
        String name = PartyWording.kind(party.isKnockout()) + "-" + PartyWording.day(party) + ".png";
        button.addActionListener(event -> Choosers.save("Save the picture", name, button)
                .map(file -> file.getName().matches("(?i).*\\.png") ? file : new File(file + ".png"))
                .ifPresent(file -> save(of(party), file, navigator, button)));
        return button;
    }

    private static void save(BufferedImage picture, File file, Navigator navigator, Button button) {
        Errand<Boolean> writing = records -> {
            try (OutputStream out = new FileOutputStream(file)) {
                return ImageIO.write(picture, "png", out);
            }
        };
        Consumer<String> failed = cause -> navigator.warn("The picture could not be saved: " + cause + ".");
        Runnable write = () -> navigator.files().send(writing, written -> button.setText("Picture saved"), failed);
        if (file.exists()) {
            navigator.ask(file.getName() + " is there already.", "Replace it", write);
        } else {
            write.run();
        }
    }

    /** Paints it with the screen's own parts, in the light theme whichever is installed. */
    public static BufferedImage of(Party party) {
        Theme installed = Theme.of(FlatLaf.isLafDark());
        Theme.LIGHT.install();
        try {
            return paint(sheet(party));
        } finally {
            installed.install();
        }
    }

    private static Stack sheet(Party party) {
        String title = Wording.capital(PartyWording.title(party)) + " · " + PartyWording.day(party);
        Stack sheet = Stack.column(0).pad(MARGIN, MARGIN);
        sheet.with(new Text(PartyWording.outcome(party), TextStyle.DISPLAY).centred());
        sheet.with(new Text(title, TextStyle.BODY).centred()).space(MARGIN);
        int width = scale(USUAL_WIDTH);
        if (party.isKnockout()) {
            BracketView bracket = new BracketView(party);
            width = Math.max(width, bracket.widthForWholeNames());
            sheet.fixed(bracket, Math.max(300, unscale(bracket.heightAt(width)) * 3 / 2));
        } else {
            RowTable<Standing> table = Standings.table(party, title, true);
            String notes = String.join(" ", PartyWording.besideTheTable(party.competition()));
            sheet.with(table.getTableHeader(), table).space(8).with(new Text(notes, TextStyle.BODY));
        }
        width += 2 * scale(MARGIN);
        sheet.setSize(width, sheet.heightAt(width));
        return sheet;
    }

    /** No part of a sheet is nested, so one pass lays them all out. */
    private static BufferedImage paint(Stack sheet) {
        sheet.doLayout();
        Stream.of(sheet.getComponents()).forEach(Component::doLayout);
        double detail = DETAIL / scale(1f);
        BufferedImage image = new BufferedImage(
                (int) (detail * sheet.getWidth()), (int) (detail * sheet.getHeight()), BufferedImage.TYPE_INT_RGB);
        Brush.with(image.getGraphics(), g -> {
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(detail, detail);
            sheet.print(g);
        });
        return image;
    }
}
