package io.tandian.blog.image;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.blog.photo.Photo;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@Tag(name = "Images")
class ImageController {

    /** A name is never used for other bytes. */
    private static final CacheControl FOR_A_YEAR =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private final Images images;

    ImageController(Images images) {
        this.images = images;
    }

    @Operation(
            summary = "Upload a photo",
            description = "Put /imgs before the returned path. Unless a post uses it, or keep is true, it lasts a day.")
    @PostMapping(path = "/upload/blog", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    Result<String> upload(
            Caller caller, @RequestPart MultipartFile file, @RequestParam(defaultValue = "false") boolean keep)
            throws IOException {
        if (file.isEmpty()) {
            throw new ApiException(ErrorCode.FIELD_MISSING, "file");
        }
        Path received = Files.createTempFile("upload-", null);
        try {
            file.transferTo(received);
            return Result.ok(images.upload(caller.id(), received, keep).uploadPath());
        } finally {
            Files.delete(received);
        }
    }

    @Operation(summary = "Delete my upload, if no post uses it")
    @DeleteMapping("/upload/blog")
    Result<Void> deleteUpload(Caller caller, @RequestParam String name) {
        images.delete(caller.id(), name);
        return Result.ok();
    }

    @Operation(summary = "Delete my upload, as the course's pages do")
    @GetMapping("/upload/blog/delete")
    Result<Void> deleteUploadByGet(Caller caller, @RequestParam String name) {
        return deleteUpload(caller, name);
    }

    @Operation(summary = "An image", description = "With w of 100, 200, 400 or 800, a thumbnail at most that wide.")
    @GetMapping("/imgs/blogs/{*path}")
    ResponseEntity<byte[]> image(@PathVariable String path, @RequestParam(required = false) @Nullable Integer w) {
        Photo photo = images.read("/imgs/blogs" + path, w);
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(photo.format().mediaType()))
                .cacheControl(FOR_A_YEAR)
                .header("X-Content-Type-Options", "nosniff")
                .body(photo.bytes());
    }
}
