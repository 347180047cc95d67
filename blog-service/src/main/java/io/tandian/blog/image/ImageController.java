package io.tandian.blog.image;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.platform.load.Concurrency;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@Tag(name = "Images")
class ImageController {

    private final Images images;

    ImageController(Images images) {
        this.images = images;
    }

    @Operation(
            summary = "Upload a photo",
            description = "Put /imgs before the returned path. Unless a post uses it, or keep is true, it lasts a day.")
    @PostMapping(path = "/upload/blog", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Concurrency(Concurrency.WIDE)
    Result<String> upload(
            Caller caller, @RequestPart MultipartFile file, @RequestParam(defaultValue = "false") boolean keep) {
        if (file.isEmpty()) {
            throw new ApiException(ErrorCode.FIELD_MISSING, "file");
        }
        return Result.ok(images.upload(caller.id(), file::transferTo, keep).uploadPath());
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
}
