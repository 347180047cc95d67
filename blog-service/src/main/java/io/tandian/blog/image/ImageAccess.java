package io.tandian.blog.image;

import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.Users;
import io.tandian.blog.photo.PhotoFormat;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.screening.Checker;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Who may be sent an image: whoever may see every post and profile that uses it. So hiding wins over its other uses. Blocks play no part, since a browser sends no token for an image. */
@Service
public class ImageAccess {

    /** The size in which the operator's checker gets a photo. */
    private static final int CHECKED_WIDTH = 800;

    private final ImageMapper mapper;
    private final ImageFiles files;
    private final Users users;
    private final Clock clock;

    ImageAccess(ImageMapper mapper, ImageFiles files, Users users, Clock clock) {
        this.mapper = mapper;
        this.files = files;
        this.users = users;
        this.clock = clock;
    }

    /** Refuses a reader who may not see the image, as if there were none. Returns whether a guest may see it too. */
    boolean requireVisible(Reader reader, String path) {
        ImageMapper.Status status = statusOf(path);
        List<ImageMapper.Use> uses = usesOf(path, status);
        Function<Long, UserCard> owners =
                users.cardsOf(uses.stream().map(ImageMapper.Use::ownerId).toList());
        // One that only a report keeps is deleted for everybody else, and so is a hidden one that has no owner left.
        boolean forModeratorsOnly = !status.live() || (status.hidden() && uses.isEmpty());
        Predicate<Reader> maySee = who -> forModeratorsOnly
                ? who.moderator()
                : uses.stream()
                        .allMatch(use -> Visibility.isVisible(
                                who, use, owner -> owners.apply(owner).hasSuspension(), Avoided.NONE));
        if (!maySee.test(reader)) {
            throw new ApiException(ErrorCode.IMAGE_NOT_FOUND);
        }
        return maySee.test(Reader.GUEST);
    }

    /** Its uploader and the authors who use it. An imported photo has no uploader. */
    public Set<Long> ownersOf(String path) {
        return usesOf(path, statusOf(path)).stream()
                .map(ImageMapper.Use::ownerId)
                .collect(toSet());
    }

    /** Ends the image for everybody, whatever uses it. Its files go with the next sweep. */
    public void destroy(String path) {
        mapper.destroy(path);
    }

    /** Keeps the images for moderators until then, even if their author deletes them. */
    public void keepCopies(List<String> paths, long until) {
        paths.stream().sorted().forEach(path -> mapper.keepCopy(path, until));
    }

    /** A link to another site, or a path that has no image, goes without bytes. */
    public Checker.Attachment attachmentOf(String path) {
        if (mapper.findStatus(path, clock.millis()).isEmpty()) {
            return new Checker.Attachment(path, null, null);
        }
        byte[] bytes = files.thumbnail(path, CHECKED_WIDTH).readAll();
        return new Checker.Attachment(
                path,
                PhotoFormat.ofStored(bytes).mediaType(),
                Base64.getEncoder().encodeToString(bytes));
    }

    private ImageMapper.Status statusOf(String path) {
        return mapper.findStatus(path, clock.millis()).orElseThrow(() -> new ApiException(ErrorCode.IMAGE_NOT_FOUND));
    }

    private List<ImageMapper.Use> usesOf(String path, ImageMapper.Status status) {
        Stream<ImageMapper.Use> upload =
                ImagePath.parse(path).stream().map(image -> new ImageMapper.Use(image.ownerId(), State.LIVE));
        return Stream.concat(upload, mapper.findUses(path).stream())
                .map(use -> status.hidden() ? new ImageMapper.Use(use.ownerId(), State.HIDDEN) : use)
                .toList();
    }
}
