package sps.swing.theme;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import sps.core.rules.Outcome;

/** Every colour that has a job, in the light theme and the dark. Painters ask each time, so a switch is a repaint. */
public enum Ink {
    PAGE(0xF3F2FB, 0x12111E),
    CARD(0xFFFFFF, 0x1E1D31),
    LINE(0xE1DFF1, 0x33314F),
    EDGE(0x8F8CAE, 0x716E98),
    TEXT(0x1C1B33, 0xF1F0FA),
    MUTED(0x5B5A78, 0xADABCA),
    ACCENT(0x5044D6, 0xABA3FF),
    ON_ACCENT(0xFFFFFF, 0x15123A),
    WASH(0xECEAFD, 0x2D2A52),
    WIN(0x0A6E46, 0x74E6AC),
    WIN_WASH(0xDCF6E8, 0x173B2F),
    LOSS(0xB01F39, 0xFFA3B0),
    LOSS_WASH(0xFDE5E9, 0x47202F),
    STAGE_TOP(0x4F42D4, 0x3A3099),
    STAGE_BOTTOM(0x2C2185, 0x211A5C),
    ON_STAGE(0xFFFFFF, 0xFFFFFF),
    STAGE_MUTED(0xE0DDFF, 0xD5D1FA),
    STAGE_WIN(0x9BF7C7, 0x8AF2BC),
    STAGE_LOSS(0xFFD0D6, 0xFFBAC4),
    STAGE_TILE(0x1D1560, 0x15103C),
    SKY(0x6FD3FF, 0x6FD3FF),
    ORCHID(0xF59BE0, 0xF59BE0),
    GOLD(0xFFE08A, 0xFFDB75);

    private final int light;
    private final int dark;

    Ink(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** Returns the colour of a result on a card. */
    public static Ink onCard(Outcome outcome) {
        return switch (outcome) {
            case WIN -> WIN;
            case DRAW -> MUTED;
            case LOSS -> LOSS;
        };
    }

    /** Returns the colour of a result on the stage. */
    public static Ink onStage(Outcome outcome) {
        return switch (outcome) {
            case WIN -> STAGE_WIN;
            case DRAW -> GOLD;
            case LOSS -> STAGE_LOSS;
        };
    }

    /** The pale colour that this one is written on in a pill. */
    public Ink wash() {
        return switch (this) {
            case WIN -> WIN_WASH;
            case LOSS -> LOSS_WASH;
            default -> WASH;
        };
    }

    /** Returns this colour in the installed theme. */
    public Color color() {
        return new Color(rgb(FlatLaf.isLafDark()));
    }

    /** Returns this colour with an opacity from 0 to 1. */
    public Color faded(double opacity) {
        return new Color((int) Math.round(255 * opacity) << 24 | rgb(FlatLaf.isLafDark()), true);
    }

    /** Returns this colour in either theme. */
    public int rgb(boolean inTheDark) {
        return inTheDark ? dark : light;
    }
}
