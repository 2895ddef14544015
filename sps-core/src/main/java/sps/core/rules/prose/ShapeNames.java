package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of a table's shapes, which it finds among tokens. */
final class ShapeNames {
    /** No name has more characters than this, and so no more tokens. */
    static final int LONGEST = 40;

    final List<String> all;
    private final Map<String, String> nameByKey = new HashMap<>();
    private int mostTokens = 1;

    ShapeNames(List<String> names, Lexer lexer) {
        this.all = names.stream().distinct().toList();
        for (String name : all) {
            List<String> keys = lexer.cut(name).stream().map(Token::key).toList();
            nameByKey.putIfAbsent(String.join("-", keys), name);
            mostTokens = Math.min(LONGEST, Math.max(mostTokens, keys.size()));
        }
    }

    /** Makes one token of each name, the longest first. */
    List<Token> marked(List<Token> pieces) {
        List<Token> tokens = new ArrayList<>();
        for (int next = 0; next < pieces.size(); ) {
            Token taken = pieces.get(next);
            String key = "";
            for (int start = next++, end = start; end < Math.min(pieces.size(), start + mostTokens); end++) {
                key = end == start ? taken.key() : key + "-" + pieces.get(end).key();
                String name = nameByKey.get(key);
                if (name != null) {
                    taken = taken.asAName(name, pieces.get(end));
                    next = end + 1;
                }
            }
            tokens.add(taken);
        }
        return tokens;
    }

    /** Reads a plural or a possessive as its name, where it is one. */
    Token uninflected(Token word) {
        for (String stem : word.stems()) {
            String name = nameByKey.get(stem);
            if (name != null) {
                return word.asAName(name, word);
            }
        }
        return word;
    }
}
