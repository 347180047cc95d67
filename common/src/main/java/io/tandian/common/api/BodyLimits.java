package io.tandian.common.api;

/** How large a request's body may be. */
public final class BodyLimits {

    public static final long JSON_BYTES = 64 * 1024;
    public static final String JSON_LABEL = "64 KB";

    /** One file, and room for the multipart framing around it. */
    public static final long UPLOAD_BYTES = 50 * 1024 * 1024 + JSON_BYTES;

    public static final String UPLOAD_LABEL = "50 MB";

    public static final long IMPORT_BYTES = 100 * 1024 * 1024;
    public static final String IMPORT_LABEL = "100 MB";

    /** 50,000 entries, also from a client that escapes every Chinese character. */
    public static final long WORDS_BYTES = 8 * 1024 * 1024;

    public static final String WORDS_LABEL = "8 MB";

    private BodyLimits() {}
}
