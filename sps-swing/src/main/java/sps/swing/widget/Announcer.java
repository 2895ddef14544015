package sps.swing.widget;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Tells screen readers of a result. They speak changes to what has the focus, and Swing has no live regions. */
public final class Announcer {
    private Announcer() {}

    /** Names the source after the news, and tells it to whatever has the focus. Several parts become sentences. */
    public static void announce(JComponent source, String... parts) {
        String news = inSentences(parts);
        source.getAccessibleContext().setAccessibleName(news);
        // The focus may be on its way, and its arrival cuts off what is being said.
        SwingUtilities.invokeLater(() -> {
            if (source.isShowing() && !source.isFocusOwner()) {
                tell(source.getAccessibleContext().getAccessibleName());
            }
        });
    }

    /** Joins what is to be spoken. Without a full stop, a headline would be run into what follows it. */
    public static String inSentences(String... parts) {
        return Stream.of(parts)
                .filter(part -> !part.isEmpty())
                .reduce((said, next) -> said + (said.matches("(?s).*[.!?]") ? " " : ". ") + next)
                .orElse("");
    }

    /** Has some news spoken as the description of whatever has the focus, until the focus moves on. */
    public static void tell(String news) {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        AccessibleContext context = focused == null ? null : focused.getAccessibleContext();
        if (focused == null || context == null) {
            return;
        }
        if (Stream.of(focused.getFocusListeners()).noneMatch(Restorer.class::isInstance)) {
            focused.addFocusListener(new Restorer(context.getAccessibleDescription()));
        }
        context.setAccessibleDescription(news);
    }

    /** Gives a control its own description back, or old news would be read out whenever it got the focus. */
    private static final class Restorer extends FocusAdapter {
        private final @Nullable String description;

        Restorer(@Nullable String description) {
            this.description = description;
        }

        @Override
        public void focusLost(FocusEvent event) {
            event.getComponent().removeFocusListener(this);
            event.getComponent().getAccessibleContext().setAccessibleDescription(description);
        }
    }
}
