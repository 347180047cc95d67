package io.tandian.gateway.docs;

import cn.hutool.core.io.resource.ResourceUtil;
import io.tandian.gateway.peer.Services;
import io.tandian.platform.failure.Failures;
import io.tandian.platform.runtime.PlatformSettings;
import java.time.Duration;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClientException;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@RestController
class ApiDocumentController {

    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final Services services;
    private final List<String> names;
    private final ObjectNode frame;

    ApiDocumentController(Services services, PlatformSettings platform, JsonMapper json) {
        this.services = services;
        this.names = platform.peers();
        this.frame = json.readValue(ResourceUtil.readBytes("docs/frame.json"), ObjectNode.class);
    }

    @GetMapping(path = "/docs", produces = MediaType.TEXT_HTML_VALUE)
    Resource page() {
        return new ClassPathResource("docs/index.html");
    }

    @GetMapping("/v3/api-docs")
    Mono<ObjectNode> document() {
        return Flux.fromIterable(names)
                .flatMapSequential(name -> services.get("http://" + name + "/internal/openapi", ObjectNode.class))
                .collect(frame::deepCopy, ApiDocumentController::merge)
                .timeout(TIMEOUT)
                .onErrorMap(WebClientException.class, Failures::unavailable);
    }

    private static void merge(ObjectNode document, ObjectNode part) {
        part.findParents("responses")
                .forEach(operation ->
                        operation.withObject("/responses/default").put("$ref", "#/components/responses/Failure"));
        document.withObject("/paths").setAll(part.withObject("/paths"));
        document.withObject("/components/schemas").setAll(part.withObject("/components/schemas"));
    }
}
