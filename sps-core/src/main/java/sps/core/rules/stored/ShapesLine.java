package sps.core.rules.stored;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.rules.draft.Draft;

/** Reads the line that lists a table's shapes: {@code shapes: Fire (F), Dry Grass}. */
public final class ShapesLine {
    private static final Pattern LABEL = Pattern.compile("(?i)shapes ?[:：]");
    private static final Pattern SEPARATOR = Pattern.compile("[,;]");
    private static final Pattern WIDE_SEPARATOR = Pattern.compile("[，、；]");
    private static final Pattern NAME_AND_KEY = Pattern.compile("([^()]*+)\\(([^()]*+)\\) ?");

    private ShapesLine() {}

    public static boolean is(String text) {
        return LABEL.matcher(text).lookingAt();
    }

    public static void declare(String text, Draft draft) {
        String list = LABEL.matcher(text).replaceFirst("");
        // A name may hold a wide comma, so those part names only where nothing else does.
        Pattern separator = SEPARATOR.matcher(list).find() ? SEPARATOR : WIDE_SEPARATOR;
        for (String item : separator.split(list, -1)) {
            Matcher keyed = NAME_AND_KEY.matcher(item);
            if (keyed.matches()) {
                draft.declare(keyed.group(1), keyed.group(2));
            } else {
                draft.declare(item, null);
            }
        }
    }
}
