package io.tandian.blog.photo;

/** An encoded picture. Its bytes run to megabytes, so they are shared rather than copied or compared. */
@SuppressWarnings("ArrayRecordComponent")
public record Photo(PhotoFormat format, byte[] bytes) {

    /** For bytes that {@link Photos} produced. */
    public static Photo ofStored(byte[] bytes) {
        return new Photo(PhotoFormat.ofStored(bytes), bytes);
    }
}
