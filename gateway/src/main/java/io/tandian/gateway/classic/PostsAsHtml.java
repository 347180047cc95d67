package io.tandian.gateway.classic;

import java.util.regex.Pattern;
import org.reactivestreams.Publisher;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import org.springframework.web.util.HtmlUtils;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The pages insert a post's content, and on one page its title, as HTML. This makes both safe to insert. */
final class PostsAsHtml extends ServerHttpResponseDecorator {

    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n|[\\r\\n]");

    private final JsonMapper json;

    PostsAsHtml(ServerHttpResponse response, JsonMapper json) {
        super(response);
        this.json = json;
    }

    /** By what the answer holds and not by its path, which a link can spell in many ways. */
    @Override
    public Mono<Void> writeWith(Publisher<? extends DataBuffer> body) {
        if (!MediaType.APPLICATION_JSON.isCompatibleWith(getHeaders().getContentType())) {
            return super.writeWith(body);
        }
        return DataBufferUtils.join(body).flatMap(buffer -> {
            JsonNode envelope = json.readTree(buffer.asInputStream(/* releaseOnClose= */ true));
            envelope.path("data").findParents("title").forEach(post -> escape((ObjectNode) post));
            byte[] bytes = json.writeValueAsBytes(envelope);
            getHeaders().remove(HttpHeaders.TRANSFER_ENCODING);
            getHeaders().setContentLength(bytes.length);
            return super.writeWith(Mono.just(bufferFactory().wrap(bytes)));
        });
    }

    /** A title is shown as text on the other pages, where an entity would be seen. So it gets look-alikes. */
    private static void escape(ObjectNode post) {
        post.put("title", post.path("title").asString().replace('<', '＜').replace('>', '＞'));
        post.put(
                "content",
                LINE_BREAK
                        .matcher(HtmlUtils.htmlEscape(post.path("content").asString(), "UTF-8"))
                        .replaceAll("<br/>"));
    }
}
