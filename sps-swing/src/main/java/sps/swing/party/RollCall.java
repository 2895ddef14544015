package sps.swing.party;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import sps.core.game.PlayerNames;
import sps.swing.flow.Wording;
import sps.swing.screen.Note;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** Who is here: a field into which names are typed or pasted, beside everybody's name with a tick, and their number. */
final class RollCall extends Stack {
    private static final int COLUMNS = 3;
    private static final int LONGEST_LABEL = 20;

    /** A name in the list. One that stands there twice has a tick each time. */
    private record Listed(String name, int timesBefore) {}

    private final JTextArea field = Controls.named(TextStyle.BODY.on(new JTextArea()), "Names, one a line");
    private final JPanel ticks = new JPanel(new GridLayout(0, COLUMNS));
    private final Text count = new Text("", TextStyle.HEADING).lines(1);
    private final Note trouble = TextStyle.STRONG.on(new Note());
    private final Set<Listed> absent = new HashSet<>();
    private List<String> known;
    private Consumer<List<String>> changed = names -> {};

    /** Takes people who are listed without being typed, those of them who are ticked, and the field's text. */
    RollCall(List<String> known, List<String> here, String text) {
        super(Axis.COLUMN, 6);
        this.known = known;
        known.stream().filter(name -> !here.contains(name)).forEach(name -> absent.add(new Listed(name, 0)));
        field.setText(text);
        field.setTabSize(3);
        field.setMargin(new Insets(4, 6, 4, 6));
        // Tab leaves the field, rather than being typed into it.
        field.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        field.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Controls.onEdit(field, this::relist);
        Stack typing = Stack.column(4)
                .with(new Text("Type or paste names, one a line", TextStyle.LABEL).lines(1))
                .grow(new JScrollPane(field));
        Scroller list = new Scroller(Stack.column(0).with(ticks).spring());
        grow(Stack.row(14).fixed(typing, 210).grow(Stack.column(4).with(count).grow(list)));
        with(trouble.lines(3));
        ticks.setOpaque(false);
        relist();
    }

    /** Lists some people, all ticked, in place of all that was there. */
    void call(List<String> people) {
        known = people;
        absent.clear();
        field.setText("");
        relist();
    }

    private List<Listed> everybody() {
        Multiset<String> seen = HashMultiset.create();
        return Stream.concat(known.stream(), PlayerNames.listedIn(List.of(field.getText() + "\n")).stream())
                .map(name -> new Listed(name, seen.add(name, 1)))
                .toList();
    }

    private void relist() {
        trouble.attempt(() -> {
            List<JCheckBox> boxes = everybody().stream().map(this::tick).toList();
            ticks.removeAll();
            boxes.forEach(ticks::add);
            Controls.moveByArrows(boxes, COLUMNS);
            ticks.revalidate();
            repaint();
            recount();
        });
    }

    private JCheckBox tick(Listed person) {
        JCheckBox box =
                Controls.labelled(new JCheckBox(), Wording.shortened(person.name(), LONGEST_LABEL), TextStyle.BODY);
        box.setSelected(!absent.contains(person));
        box.addActionListener(event -> {
            if (!absent.remove(person)) {
                absent.add(person);
            }
            recount();
        });
        return Controls.named(box, person.name());
    }

    private void recount() {
        withNames(here -> {
            int away = everybody().size() - here.size();
            count.setText((here.size() == 1 ? "1 person" : here.size() + " people")
                    + (away > 0 ? ", and " + away + " absent" : here.isEmpty() ? "" : ". Untick the absent."));
            Announcer.announce(count, count.getText());
            changed.accept(here);
        });
    }

    /** Tells who is here, now and after each change. */
    void onChange(Consumer<List<String>> listener) {
        changed = listener;
        recount();
    }

    /** Acts on those who are ticked, and shows any refusal. */
    void withNames(Consumer<List<String>> action) {
        trouble.attempt(() -> action.accept(everybody().stream()
                .filter(person -> !absent.contains(person))
                .map(Listed::name)
                .toList()));
    }

    void complain(String cause) {
        trouble.announce(cause);
    }

    JTextArea field() {
        return field;
    }
}
