package io.tandian.stats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.springframework.web.util.HtmlUtils;

/** Writes the page that shows an export with no network. All that a user wrote is escaped, and it may run no script. */
final class OfflinePage {

    private static final String HEAD = """
            <!doctype html>
            <html lang="zh-CN">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="script-src 'none'">
            <title>探店 Tandian</title>
            <style>
            body { max-width: 760px; margin: auto; padding: 16px; font: 16px/1.5 system-ui, sans-serif }
            nav a { display: inline-block; margin: 0 16px 8px 0 }
            dl { display: grid; grid-template-columns: 9em 1fr; padding: 12px 0; margin: 0; border-top: 1px solid #ccc }
            dt { color: #555 }
            dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
            img { max-width: 45%; max-height: 200px; margin: 0 4px 4px 0 }
            </style>
            <h1>我的探店数据 / My Tandian data</h1>
            """;

    private final Writer out;

    OfflinePage(Writer out) throws IOException {
        this.out = out;
        out.write(HEAD + "<nav>");
        for (Section section : Section.values()) {
            out.write("<a href=\"#%s\">%s</a>".formatted(section.label(), section.heading));
        }
        out.write("</nav>\n");
    }

    void begin(Section section) throws IOException {
        out.write("<h2 id=\"%1$s\">%2$s</h2><p><a href=\"%1$s.json\">%1$s.json</a></p>%n"
                .formatted(section.label(), section.heading));
    }

    /** The photos are given by their names in the archive. */
    void add(Map<String, Object> fields, List<String> photos) throws IOException {
        out.write("<dl>");
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            out.write("<dt>" + escape(field.getKey()) + "<dd>" + escape(field.getValue()));
        }
        out.write("</dl>");
        for (String photo : photos) {
            out.write("<a href=\"%1$s\"><img src=\"%1$s\" alt=\"\" loading=\"lazy\"></a>".formatted(escape(photo)));
        }
        out.write('\n');
    }

    private static String escape(Object value) {
        return HtmlUtils.htmlEscape(value.toString(), UTF_8.name());
    }
}
