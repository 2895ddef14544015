package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The names of a table's shapes, which it finds among tokens. */
final class ShapeNames {
    private final List<String> all;
    private final NavigableMap<String, String> nameByKey = new TreeMap<>();

    ShapeNames(List<String> names, Lexer lexer) {
        this.all = names.stream().distinct().toList();
        for (String name : all) {
            nameByKey.putIfAbsent(
                    String.join("-", lexer.cut(name).stream().map(Token::key).toList()), name);
        }
    }

    List<String> all() {
        return all;
    }

    /** Makes one token of each name, the longest first. */
    List<Token> marked(List<Token> pieces) {
        List<Token> tokens = new ArrayList<>();
        for (int next = 0; next < pieces.size(); ) {
            Token taken = pieces.get(next++);
            String key = taken.key();
            for (int end = next; ; key += "-" + pieces.get(end++).key()) {
                String name = nameByKey.get(key);
                if (name != null) {
                    taken = taken.asAName(name, pieces.get(end - 1));
                    next = end;
                }
                if (end == pieces.size()
                        || nameByKey.subMap(key + "-", key + ".").isEmpty()) {
                    break;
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
