package io.tandian.blog.photo;

import static java.util.Objects.requireNonNull;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an untrusted file says about itself.
 *
 * @param size once it is upright
 * @param needsProfile whether its colours must be converted to sRGB
 */
record Source(Size size, boolean isJpeg, boolean needsProfile, PhotoFormat storedAs) {

    private static final int MAX_MEGAPIXELS = 200;

    /** A decoder holds several whole rows. */
    private static final int MAX_SIDE = 1_000_000;

    private static final int SIGNATURE_BYTES = 16;

    /** libvips picks its loader by these same bytes, so no other loader is ever given a file. */
    private static final Pattern SIGNATURE = Pattern.compile(
            "(?s)(?<jpeg>\\xFF\\xD8\\xFF)|(?<lossless>\\x89PNG\\r\\n|GIF8[79]a|RIFF....WEBPVP8L)|RIFF....WEBP|\\x00\\x00..ftyp(hei[cxms]|hev[cxms]|mif1|msf1|avi[fs])");

    private static final Pattern SUMMARY =
            Pattern.compile("(?m)^\\S+: ([1-9]\\d{0,9})x([1-9]\\d{0,9}) \\w+, (\\d) bands?, ([\\w-]+), ");
    private static final Pattern TURNED = Pattern.compile("(?m)^orientation: [5-8]$");

    static Source of(Path file, Vips vips) throws IOException {
        Matcher signature;
        try (InputStream bytes = Files.newInputStream(file)) {
            signature = SIGNATURE.matcher(new String(bytes.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1));
        }
        if (!signature.lookingAt()) {
            throw new ApiException(ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
        }
        String header = vips.run(requireNonNull(file.getParent()), "vipsheader --all " + file.getFileName())
                .output();
        Matcher summary = SUMMARY.matcher(header);
        if (!summary.find()) {
            throw new ApiException(ErrorCode.IMAGE_DAMAGED);
        }
        Size size = new Size(Integer.parseInt(summary.group(1)), Integer.parseInt(summary.group(2)));
        if (size.pixels() > MAX_MEGAPIXELS * 1_000_000L || size.longerSide() > MAX_SIDE) {
            throw new ApiException(ErrorCode.IMAGE_TOO_LARGE, MAX_MEGAPIXELS);
        }
        boolean isJpeg = signature.group("jpeg") != null;
        boolean hasAlpha = !isJpeg && Integer.parseInt(summary.group(3)) % 2 == 0;
        return new Source(
                TURNED.matcher(header).find() ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size,
                isJpeg,
                header.contains("\nicc-profile-data: ") || summary.group(4).equals("cmyk"),
                hasAlpha || signature.group("lossless") != null ? PhotoFormat.PNG : PhotoFormat.JPEG);
    }
}
