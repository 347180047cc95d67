package io.tandian.gateway.docs;

import cn.hutool.core.io.resource.ResourceUtil;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import io.tandian.platform.failure.Failures;
import io.tandian.platform.runtime.PlatformSettings;
import java.time.Duration;
import java.util.List;
import org.springframework.cloud.client.loadbalancer.reactive.ReactorLoadBalancerExchangeFilterFunction;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientException;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@RestController
class ApiDocumentController {

    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final WebClient services;
    private final List<String> names;
    private final ObjectNode frame;

    ApiDocumentController(
            ReactorLoadBalancerExchangeFilterFunction balancer,
            InternalSecret secret,
            PlatformSettings platform,
            JsonMapper json) {
        this.services = WebClient.builder()
                .filter(balancer)
                .defaultHeader(InternalHeaders.SECRET, secret.secret())
                .build();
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
                .flatMapSequential(name -> services.get()
                        .uri("http://{name}/internal/openapi", name)
                        .retrieve()
                        .bodyToMono(ObjectNode.class))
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
