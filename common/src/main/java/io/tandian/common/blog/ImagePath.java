package io.tandian.common.blog;

import cn.hutool.core.util.IdUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where an upload is served. The path names its uploader, so any service can tell whose it is. */
public record ImagePath(long ownerId, String fileName) {

    private static final String SERVED_UNDER = "/imgs";
    private static final Pattern PATH =
            Pattern.compile("(?:" + SERVED_UNDER + ")?/blogs/([1-9]\\d{0,15})/([0-9a-f]{32}k?\\.(?:jpg|png))");

    /** A new random name. It says whether the upload is kept, so that any service can tell that too. */
    public static ImagePath create(long ownerId, boolean keep, String extension) {
        return new ImagePath(ownerId, IdUtil.simpleUUID() + (keep ? "k." : ".") + extension);
    }

    /** Reads a path as an upload returned it or as it is served. */
    public static Optional<ImagePath> parse(String path) {
        Matcher matcher = PATH.matcher(path);
        return matcher.matches()
                ? Optional.of(new ImagePath(Long.parseLong(matcher.group(1)), matcher.group(2)))
                : Optional.empty();
    }

    /** Whether an entry of a post's images is served here, as an upload or an imported photo, and is not a link. */
    public static boolean isStored(String path) {
        return path.startsWith(SERVED_UNDER + "/blogs/");
    }

    /** What the served path of each of a user's uploads begins with. */
    public static String folderOf(long ownerId) {
        return SERVED_UNDER + "/blogs/" + ownerId + "/";
    }

    /** Reads a path from the named field of a request, and refuses one that is not the user's own. */
    public static ImagePath parseOwn(String field, String path, long userId) {
        ImagePath image = parse(path).orElseThrow(() -> new ApiException(ErrorCode.IMAGE_PATH_INVALID, field));
        if (image.ownerId() != userId) {
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
        return image;
    }

    /** Whether it stays until its uploader deletes it, with no post to use it. */
    public boolean isKept() {
        return fileName.contains("k.");
    }

    /** The path as an upload returns it, without {@code /imgs}. */
    public String uploadPath() {
        return "/blogs/" + ownerId + "/" + fileName;
    }

    public String servedPath() {
        return SERVED_UNDER + uploadPath();
    }
}
