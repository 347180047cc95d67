package io.tandian.blog.photo;

import java.util.Arrays;

/** The formats that photos are stored in. */
public enum PhotoFormat {
    JPEG("jpg", "image/jpeg"),
    PNG("png", "image/png");

    private final String extension;
    private final String mediaType;

    PhotoFormat(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    public static PhotoFormat ofExtension(String extension) {
        return Arrays.stream(values())
                .filter(format -> format.extension.equals(extension))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No photo is stored as ." + extension));
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }
}
