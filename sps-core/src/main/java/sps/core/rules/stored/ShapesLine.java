package sps.core.rules.stored;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sps.core.rules.draft.Draft;

/** The line that lists a table's shapes: {@code shapes: Fire (F), Dry Grass}. */
public final class ShapesLine {
    private static final Pattern LABEL = Pattern.compile("(?i)shapes ?[:：]");
    private static final Pattern SEPARATOR = Pattern.compile("[,;]");
    private static final Pattern WIDE_SEPARATOR = Pattern.compile("[，、；]");
    private static final Pattern NAME_AND_KEY = Pattern.compile("([^()]*+)\\(([^()]*+)\\) ?");

    /** One shape of the list, as it was typed. */
    public record Item(String name, @Nullable String key) {}

    private ShapesLine() {}

    /** Says whether a line begins as this one does. */
    public static boolean is(String line) {
        return LABEL.matcher(line).lookingAt();
    }

    /** Cuts the line into its shapes, and checks none of them. */
    public static List<Item> read(String line) {
        String list = LABEL.matcher(line).replaceFirst("");
        // A name may hold a wide comma, so those part names only where nothing else does.
        Pattern separator = SEPARATOR.matcher(list).find() ? SEPARATOR : WIDE_SEPARATOR;
        List<Item> items = new ArrayList<>();
        // What lies past the first shape too many is refused unread.
        for (String item : separator.split(list, Draft.MOST_SHAPES + 2)) {
            Matcher keyed = NAME_AND_KEY.matcher(item);
            items.add(keyed.matches() ? new Item(keyed.group(1), keyed.group(2)) : new Item(item, null));
        }
        return items;
    }
}
