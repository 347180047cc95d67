package io.tandian.blog.image;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.blog.photo.PhotoFormat;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Sha256;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.load.Share;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.ServletWebRequest;

@RestController
@Tag(name = "Images")
class DownloadController {

    /** A name is never used for other bytes. */
    private static final CacheControl FOR_A_YEAR =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private static final String PRIVATE = "private, no-store";

    /** Whole photos take long to send. This leaves most of the route's places to thumbnails. */
    private final Share originals = new Share("original images", 64, 16);

    private final ImageAccess access;
    private final ImageFiles files;

    DownloadController(ImageAccess access, ImageFiles files) {
        this.access = access;
        this.files = files;
    }

    @Operation(
            summary = "An image",
            description = "With w of 100, 200, 400 or 800, a thumbnail at most that wide. It answers If-None-Match.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(type = "string", format = "byte")))
    @GetMapping("/imgs/blogs/{*path}")
    @Concurrency(160)
    void image(
            @Nullable Caller caller,
            @PathVariable String path,
            @RequestParam(required = false) @Nullable Integer w,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        String served = "/imgs/blogs" + path;
        int width = requireNonNullElse(w, 0);
        boolean isPublic = access.requireVisible(Reader.of(caller), served);
        // What may be the original in a thumbnail's place must not be kept as the thumbnail.
        boolean isFinal = width == 0 || files.canDraw();
        response.setHeader(HttpHeaders.CACHE_CONTROL, isPublic && isFinal ? FOR_A_YEAR.getHeaderValue() : PRIVATE);
        if (isFinal
                && new ServletWebRequest(request, response)
                        .checkNotModified(Sha256.hex(served + "?" + width).substring(0, 16))) {
            return;
        }
        if (width != 0) {
            send(files.thumbnail(served, width), response);
            return;
        }
        originals.enter();
        try {
            send(files.original(served), response);
        } finally {
            originals.leave();
        }
    }

    private static void send(StoredFile file, HttpServletResponse response) throws IOException {
        try (file) {
            byte[] start = file.content().readNBytes(1);
            response.setContentType(PhotoFormat.ofStored(start).mediaType());
            response.setContentLengthLong(file.length());
            response.setHeader("X-Content-Type-Options", "nosniff");
            response.getOutputStream().write(start);
            file.content().transferTo(response.getOutputStream());
        }
    }
}
