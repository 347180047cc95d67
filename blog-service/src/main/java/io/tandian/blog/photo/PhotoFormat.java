package io.tandian.blog.photo;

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

    /** The format of bytes that {@link Photos} produced. An imported photo keeps its name, whatever it became. */
    public static PhotoFormat ofStored(byte[] bytes) {
        return bytes[0] == (byte) 0xFF ? JPEG : PNG;
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }
}
