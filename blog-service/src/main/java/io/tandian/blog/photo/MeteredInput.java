package io.tandian.blog.photo;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * Cuts off a decoder that allocates more than it was allowed. Lossless WebP needs this: the number of its tables and
 * transforms is itself compressed, so no header shows that a small file asks for hundreds of megabytes.
 */
final class MeteredInput extends ImageInputStreamImpl {

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** The decoder's own guard refuses a picture 2,048 times the size of its file, as any plain one is. */
    private static final long MIN_REPORTED_LENGTH = 1 << 20;

    /** The decoder reads ahead, and near the end of a file would throw and catch an exception for every pixel. */
    private static final int PADDING_BYTES = 16;

    private final ImageInputStream in;
    private final long fileLength;
    private final long meteredUntil;
    private final long ceiling;

    MeteredInput(ImageInputStream in, long meteredUntil, long allowance) throws IOException {
        this.in = in;
        this.fileLength = in.length();
        this.meteredUntil = meteredUntil;
        this.ceiling = THREADS.getCurrentThreadAllocatedBytes() + allowance;
    }

    @Override
    public int read() throws IOException {
        if (streamPos >= fileLength + PADDING_BYTES) {
            return -1;
        }
        bitOffset = 0;
        return streamPos++ < fileLength ? in.read() : 0;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        for (int count = 0; count < length; count++) {
            int value = read();
            if (value < 0) {
                return count == 0 ? -1 : count;
            }
            bytes[offset + count] = (byte) value;
        }
        return length;
    }

    /** The decoder seeks once for every byte that it consumes. */
    @Override
    public void seek(long position) throws IOException {
        Limits.requireSound(
                position >= meteredUntil || THREADS.getCurrentThreadAllocatedBytes() <= ceiling, "fewer tables");
        super.seek(position);
        in.seek(position);
    }

    @Override
    public long length() {
        return Math.max(fileLength, MIN_REPORTED_LENGTH);
    }
}
