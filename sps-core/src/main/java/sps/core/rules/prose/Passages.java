package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import sps.core.rules.prose.Token.Kind;

/** Gathers lines into passages: runs of tokens that end at a full stop, or at a line end that nothing leads past. */
final class Passages {
    private static final int FEWEST_HEADINGS = 3;

    /** No editor wraps a line shorter than this. */
    private static final int SHORTEST_WRAPPED_LINE = 40;

    private final Lexer lexer;
    private final List<List<Token>> passages = new ArrayList<>();
    private List<Token> passage = new ArrayList<>();

    private Passages(Lexer lexer) {
        this.lexer = lexer;
    }

    static List<List<Token>> of(List<Line> lines, Lexer lexer) {
        List<List<Token>> rows = lines.stream()
                .map(line -> withoutReasons(withoutAsides(lexer.tokens(line))))
                .filter(row -> !row.isEmpty())
                .toList();
        Passages gathered = new Passages(lexer);
        gathered.gather(rows, !lines.isEmpty() && lines.get(lines.size() - 1).endsIn(".!\"”"));
        return gathered.passages;
    }

    /** Cuts a passage at its commas and conjunctions. */
    static List<List<Token>> pieces(List<Token> passage) {
        List<List<Token>> pieces = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= passage.size(); end++) {
            if (end == passage.size() || passage.get(end).joins()) {
                if (end > start) {
                    pieces.add(passage.subList(start, end));
                }
                start = end + 1;
            }
        }
        return pieces;
    }

    /** Drops what stands in brackets, unless it names a shape or a result. */
    private static List<Token> withoutAsides(List<Token> row) {
        List<Token> kept = new ArrayList<>();
        int open = -1;
        for (Token token : row) {
            open = token.isName() ? -1 : "(（".contains(token.text()) ? kept.size() : open;
            kept.add(token);
            if (open >= 0 && ")）".contains(token.text())) {
                List<Token> aside = kept.subList(open, kept.size());
                if (!Verdict.isTouchedBy(Token.text(aside))) {
                    aside.clear();
                }
                open = -1;
            }
        }
        return kept;
    }

    /** Drops "because" and the rest of its clause, unless that names two shapes, and so may be a rule. */
    private static List<Token> withoutReasons(List<Token> row) {
        List<Token> kept = new ArrayList<>();
        for (int start = 0, end = 1; start < row.size(); start = end++) {
            while (end < row.size() && !row.get(end).joins() && row.get(end).kind() != Kind.STOP) {
                end++;
            }
            List<Token> clause = row.subList(start, end);
            if (!clause.get(0).key().equals("because")
                    || clause.stream().filter(Token::isName).count() > 1) {
                kept.addAll(clause);
            }
        }
        return kept;
    }

    private void gather(List<List<Token>> rows, boolean isProse) {
        boolean hasHeadings = rows.stream().filter(Passages::isHeading).count() >= FEWEST_HEADINGS;
        boolean underHeading = false;
        for (List<Token> row : rows) {
            boolean isHeading = hasHeadings && isHeading(row);
            if (!passage.isEmpty()) {
                Token last = passage.get(passage.size() - 1);
                boolean twoNamesMeet = meet(last, row);
                boolean wraps = isProse && isWrapped(last.line()) && !twoNamesMeet;
                boolean leadsOn = last.line().endsIn(",，、")
                        || last.key().equals("&")
                        || last.key().equals("and");
                if (leadsOn || (underHeading && !isHeading && !(twoNamesMeet && isHeading(passage)))) {
                    passage.add(new Token(Kind.COMMA, ",", ",", false, last.line()));
                } else if (!wraps) {
                    close();
                }
            }
            underHeading = isHeading || (underHeading && !passage.isEmpty());
            for (Token token : row) {
                if (token.kind() == Kind.STOP) {
                    close();
                } else {
                    passage.add(token);
                }
            }
        }
        close();
    }

    /** Before the names are known, one shows itself by ending a line and opening the next. */
    private static boolean meet(Token last, List<Token> row) {
        Token first = row.stream().dropWhile(Token::isArticle).findFirst().orElse(null);
        return first != null && ((last.isName() && first.isName()) || last.key().equals(first.key()));
    }

    /** A name alone on its line is the first shape of the lines below it. */
    private static boolean isHeading(List<Token> row) {
        return row.size() == 1 || (row.size() == 2 && row.get(1).isComma());
    }

    private static boolean isWrapped(Line line) {
        boolean holdsSeveralClauses = line.text().contains(", ") || line.text().contains(". ");
        return holdsSeveralClauses && line.text().length() >= SHORTEST_WRAPPED_LINE && !line.endsIn(".!;");
    }

    private void close() {
        if (!passage.isEmpty()) {
            pieces(passage).forEach(this::findInflectedName);
            passages.add(passage);
            passage = new ArrayList<>();
        }
    }

    /** Only where a piece lacks its last shape, since "fires" is a verb as often as it is Fire. */
    private void findInflectedName(List<Token> piece) {
        int earliest = piece.get(0).isName() ? 2 : 0;
        if (piece.stream().skip(1).anyMatch(Token::isName)) {
            return;
        }
        for (int i = earliest; i < piece.size(); i++) {
            if (i == piece.size() - 1 || piece.get(i).key().endsWith("'s")) {
                piece.set(i, lexer.uninflected(piece.get(i)));
            }
        }
    }
}
