package io.tandian.gateway.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cn.hutool.core.io.resource.ResourceUtil;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;

/** The client keeps its routes after the {@code #}, so this one path is all that it takes from the API. */
@RestController
class PageController {

    private static final String PAGE = "web/index.html";

    /** Previews of photos are blobs. The icon font, and the blank with which Leaflet cancels a tile, are data addresses. */
    @SuppressWarnings("InlineFormatString") // It is too long for that.
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
            + "img-src 'self' blob: data:%s; font-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final ResponseEntity<String> page;

    PageController(MapSettings map, JsonMapper json) {
        String settings =
                "<meta name=\"map\" content=\"" + HtmlUtils.htmlEscape(json.writeValueAsString(map), "UTF-8") + "\" />";
        page = new ClassPathResource(PAGE).exists()
                ? ResponseEntity.ok()
                        .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                        .cacheControl(CacheControl.noCache())
                        .header("Content-Security-Policy", POLICY.formatted((" " + map.tileSource()).stripTrailing()))
                        .header("X-Content-Type-Options", "nosniff")
                        .body(ResourceUtil.readUtf8Str(PAGE).replace("</head>", settings + "</head>"))
                : ResponseEntity.status(HttpStatus.NOT_FOUND)
                        .contentType(MediaType.TEXT_PLAIN)
                        .body("This gateway was built without the web client: see docs/web.md. The API is at /docs.\n");
    }

    @GetMapping("/")
    ResponseEntity<String> page() {
        return page;
    }
}
