package sps.core.rules.prose;

/** Tells a title, or a remark beside a sheet, from a rule, even one that has a slip in it. */
final class Titles {
    private Titles() {}

    /** A title casts no doubt, though it may ask "Who beats whom?". It names no shapes, or only lists them. */
    static boolean isOne(Passage line, ShapeNames names) {
        if (line.line().text().matches("(?i)(who|what|which) \\w+( \\w+)? (whom?|what|which)\\W*")) {
            return true;
        }
        Passage named = line.with(names);
        String kinds = named.kinds();
        String words = Token.text(
                named.tokens().stream().filter(token -> !token.isName()).toList());
        if (!kinds.contains("N")) {
            // "Dynamite beats Gun" is a rule, even if no other names its shapes.
            Meaning between = Meaning.of(words.replaceAll("^\\S+ | \\S+$", ""));
            boolean isARule = words.split(" ", -1).length > 2 && (between == Meaning.WIN || between == Meaning.LOSS);
            return !isARule && !Doubt.isIn(words.replaceAll("[?？]", ""));
        }
        // Words beside a list with commas may be a rule: "Bomb wrecks Rock, Paper and Scissors".
        boolean listsTheShapes = kinds.matches("[^N]*+N{3,}+[^N]*+|[:a]*+N(?:[,&:a]*+N){2,}+[:.]*+")
                || (kinds.matches("[^N]*+N(?:[,&:a]*+N)*+[^N]*+")
                        && words.matches("(?i).*\\b(rules|game|play|table|version|edition)\\b.*"));
        return listsTheShapes
                && !Doubt.isIn(words)
                && !Meaning.speaksOfAResult(words)
                && line.winner().isEmpty();
    }
}
