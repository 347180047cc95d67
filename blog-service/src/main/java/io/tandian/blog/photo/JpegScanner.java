package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import javax.imageio.IIOException;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Walks a JPEG's segments to its end marker. What follows that, such as a motion photo's video, is ignored. */
final class JpegScanner {

    private static final int BASELINE = 0xC0;
    private static final int EXTENDED = 0xC1;
    private static final int PROGRESSIVE = 0xC2;
    private static final int FIRST_RESTART = 0xD0;
    private static final int LAST_RESTART = 0xD7;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int APP1 = 0xE1;
    private static final int APP2 = 0xE2;
    private static final int MARKER = 0xFF;

    /** Lossless, hierarchical and arithmetic coding, which browsers do not show either. */
    private static final Set<Integer> EXOTIC_FRAMES =
            Set.of(0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF);

    private static final int MAX_SEGMENTS = 1000;

    /** Each scan costs a pass over the whole picture. Encoders write up to about twenty. */
    private static final int MAX_SCANS = 64;

    private final ImageInputStream in;
    private @Nullable Size size;
    private @Nullable Orientation orientation;
    private int components;
    private int scans;
    private boolean progressive;
    private boolean profileSeen;

    JpegScanner(ImageInputStream in) {
        this.in = in;
    }

    Header scan() throws IOException {
        in.seek(2);
        long segmentBytes = 0;
        int segments = 0;
        for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
            long start = in.getStreamPosition();
            int length = in.readUnsignedShort();
            segments++;
            segmentBytes += length;
            readSegment(marker, start + length);
            Limits.requireSound(length >= 2 && segments <= MAX_SEGMENTS && scans <= MAX_SCANS, "fewer segments");
            in.seek(start + length);
        }
        if (size == null || scans == 0) {
            throw new IIOException("Expected a frame and a scan");
        }
        // The reader keeps copies of every segment, and libjpeg every coefficient of a picture in several scans.
        long coefficientBytes = progressive || scans > 1 ? size.pixels() * components * Short.BYTES : 0;
        return new Header(
                SourceFormat.JPEG,
                size,
                Objects.requireNonNullElse(orientation, Orientation.UPRIGHT),
                Profile.NONE,
                PhotoFormat.JPEG,
                new Header.MemoryNeed(components, 4 * segmentBytes, coefficientBytes, 0));
    }

    private int nextMarker() throws IOException {
        int previous = 0;
        while (true) {
            int code = in.readUnsignedByte();
            boolean withinScan = code == 0 || (code >= FIRST_RESTART && code <= LAST_RESTART);
            if (previous == MARKER && code != MARKER && !withinScan) {
                return code;
            }
            previous = code;
        }
    }

    private void readSegment(int marker, long end) throws IOException {
        if (EXOTIC_FRAMES.contains(marker)) {
            throw new ApiException(ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
        }
        switch (marker) {
            case BASELINE, EXTENDED, PROGRESSIVE -> readFrame(marker);
            case SCAN -> scans++;
            case APP1 -> readExif(end);
            case APP2 -> checkProfile();
            default -> {}
        }
    }

    private void readFrame(int marker) throws IOException {
        Limits.requireSound(size == null, "one frame");
        if (in.readUnsignedByte() != Byte.SIZE) {
            throw new ApiException(ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
        }
        int height = in.readUnsignedShort();
        size = new Size(in.readUnsignedShort(), height);
        Limits.requireAtMost(Limits.MEGAPIXELS, size);
        components = in.readUnsignedByte();
        Limits.requireSound(components >= 1 && components <= 4, "one to four components");
        progressive = marker == PROGRESSIVE;
    }

    private void readExif(long end) throws IOException {
        if (orientation == null && Bytes.skipText(in, Exif.PREFIX)) {
            orientation = Exif.orientation(in, end);
        }
    }

    private void checkProfile() throws IOException {
        if (Bytes.skipText(in, "ICC_PROFILE\0")) {
            int part = in.readUnsignedByte();
            in.skipBytes(1);
            if (part <= 1 || !profileSeen) {
                Profile.checkDeclaredSize(in);
            }
            profileSeen = true;
        }
    }
}
