package sps.cli.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.Locale;
import sps.core.host.Typed;

/** Fills a page's Mustache template, and escapes every value. */
public final class Template {
    private Template() {}

    /** The template, and each part that it names, is a resource beside {@code owner} unless it starts with a slash. */
    public static String fill(Class<?> owner, String template, Object values) {
        return Mustache.compiler()
                .withEscaper(text -> HtmlEscapers.htmlEscaper().escape(Typed.visible(text)))
                .withFormatter(value ->
                        value instanceof Double number ? String.format(Locale.ROOT, "%.2f", number) : value.toString())
                .withLoader(name -> new StringReader(Resources.toString(Resources.getResource(owner, name), UTF_8)))
                .loadTemplate(template)
                .execute(values);
    }
}
