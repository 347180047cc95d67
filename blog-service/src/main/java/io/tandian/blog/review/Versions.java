package io.tandian.blog.review;

import static java.util.stream.Collectors.toMap;

import io.tandian.blog.image.ImageAccess;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Version;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Earlier versions, and copies of what was held or reported. A target's lock is held while its versions change. */
@Service
public class Versions {

    /** Names one version. */
    public record Ref(String target, long number) {}

    private final VersionMapper mapper;
    private final ImageAccess images;
    private final ModerationSettings settings;
    private final JsonMapper json;
    private final Clock clock;

    Versions(VersionMapper mapper, ImageAccess images, ModerationSettings settings, JsonMapper json, Clock clock) {
        this.mapper = mapper;
        this.images = images;
        this.settings = settings;
        this.json = json;
        this.clock = clock;
    }

    /** Keeps its text, and the paths of its photos. */
    public void keep(Target target, Version version) {
        mapper.keep(rowOf(target, version), after(settings.retention()), 0);
    }

    /** Keeps it with its photos, whatever its author does next. */
    public void keepForReport(Target target, Version version) {
        long until = after(settings.retention());
        mapper.keep(rowOf(target, version), until, until);
        images.keepCopies(version.content().photos(), until);
    }

    /** Erases what no report holds, now or after the operator's retention time for what is deleted. */
    void deleted(Target target, Version last) {
        long expiresAt = after(settings.deletedRetention());
        if (!settings.deletedRetention().isZero()) {
            mapper.keep(rowOf(target, last), expiresAt, 0);
            images.keepCopies(last.content().photos(), expiresAt);
        }
        expire(target);
    }

    /** The same for versions that are stored already. */
    void expire(Target target) {
        mapper.expireAll(target.text(), after(settings.deletedRetention()));
        mapper.deleteExpiredOf(target.text(), clock.millis());
    }

    /** Oldest first. */
    public List<Version> after(Target target, long number, int limit) {
        return mapper.findAfter(target.text(), number, limit).stream()
                .map(this::versionOf)
                .toList();
    }

    /** Those that are still kept. */
    public Map<Ref, Version> findAll(Collection<Ref> refs) {
        return refs.isEmpty()
                ? Map.of()
                : mapper
                        .findAll(refs.stream()
                                .map(ref -> new VersionMapper.Key(ref.target(), ref.number()))
                                .toList())
                        .stream()
                        .collect(toMap(row -> new Ref(row.target(), row.version()), this::versionOf));
    }

    /** Returns how many went. */
    public int deleteExpired(int limit) {
        return mapper.deleteExpired(clock.millis(), limit);
    }

    private long after(Duration time) {
        return clock.millis() + time.toMillis();
    }

    private VersionMapper.Stored rowOf(Target target, Version version) {
        return new VersionMapper.Stored(
                target.text(),
                version.number(),
                version.authorId(),
                version.time(),
                json.writeValueAsString(version.content()));
    }

    private Version versionOf(VersionMapper.Stored row) {
        return new Version(
                row.version(), row.authorId(), row.writtenAt(), json.readValue(row.content(), Content.class));
    }
}
