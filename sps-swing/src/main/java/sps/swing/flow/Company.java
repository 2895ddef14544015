package sps.swing.flow;

import java.util.List;

/** What the welcome is told of a party beside its set-up: its people from the third on, and its kind. */
public record Company(List<String> moreFriends, boolean isKnockout) {
    /** That of anything but a party. */
    public static final Company NONE = new Company(List.of(), false);
}
