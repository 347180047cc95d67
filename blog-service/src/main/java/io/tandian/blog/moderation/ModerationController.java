package io.tandian.blog.moderation;

import static java.util.Objects.requireNonNullElse;

import cn.hutool.core.util.StrUtil;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.blog.review.LogEntry;
import io.tandian.blog.review.ModerationLog;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.api.TypedDate;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.Target;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Moderation")
class ModerationController {

    private static final int MAX_REASON = 200;

    record HidingRequest(
            @Schema(description = "Shown to the author", maxLength = MAX_REASON) @Nullable
            String reason,

            @Schema(description = "The version that was judged. If there is a later one, the answer is 409") @Nullable
            Long version,

            @Schema(description = "With false, answers the reports and neither approves nor restores anything")
            @Nullable
            Boolean reportsOnly) {

        HidingRequest {
            Require.optionalText("reason", reason, MAX_REASON);
        }
    }

    record BanRequest(
            @Schema(description = "Shown when the user tries to log in", maxLength = MAX_REASON) @Nullable
            String reason,

            @Schema(description = "Such as 2026-12-31T18:00:00. Without it, the ban is for good") @Nullable
            String until) {

        BanRequest {
            Require.optionalText("reason", reason, MAX_REASON);
        }
    }

    private final QueueReader queue;
    private final Decisions decisions;
    private final ModerationLog log;
    private final Clock clock;

    ModerationController(QueueReader queue, Decisions decisions, ModerationLog log, Clock clock) {
        this.queue = queue;
        this.decisions = decisions;
        this.log = log;
        this.clock = clock;
    }

    @Operation(summary = "What was reported or is held, oldest first")
    @GetMapping("/admin/queue")
    Result<CursorPage<QueueEntry>> queue(Moderator moderator, @ParameterObject CursorQuery query) {
        return Result.ok(queue.page(query));
    }

    @Operation(
            summary = "Hide a post, a comment or a profile, or show it",
            description = "false also approves what is held. Either takes it off the queue.")
    @PutMapping("/admin/hidden/{target}/{hidden}")
    Result<Void> setHidden(
            Moderator moderator,
            @PathVariable String target,
            @PathVariable boolean hidden,
            @RequestBody(required = false) @Nullable HidingRequest request) {
        HidingRequest given = requireNonNullElse(request, new HidingRequest(null, null, null));
        Hiding hiding = new Hiding(moderator, hidden, StrUtil.trimToNull(given.reason()), given.version());
        if (!hidden && Boolean.TRUE.equals(given.reportsOnly())) {
            decisions.answerReports(Target.parse(target), hiding);
        } else {
            decisions.setHidden(Target.parse(target), hiding);
        }
        return Result.ok();
    }

    @Operation(summary = "Ban a user, or lift their ban")
    @PutMapping("/admin/banned/{userId}/{banned}")
    Result<Void> setBanned(
            Moderator moderator,
            @PathVariable long userId,
            @PathVariable boolean banned,
            @RequestBody(required = false) @Nullable BanRequest request) {
        BanRequest given = requireNonNullElse(request, new BanRequest(null, null));
        decisions.setBanned(
                userId,
                new Banning(
                        moderator, banned, StrUtil.trimToNull(given.reason()), banned ? endOf(given.until()) : null));
        return Result.ok();
    }

    @Operation(summary = "Delete anyone's image, for good")
    @DeleteMapping("/admin/images")
    Result<Void> deleteImage(Moderator moderator, @RequestParam String name) {
        decisions.deleteImage(moderator, name);
        return Result.ok();
    }

    @Operation(
            summary = "A target's versions, oldest first",
            description = "For admins. At most 200; after goes on from a version.")
    @GetMapping("/admin/history/{target}")
    Result<List<Copy>> history(
            @AdminOnly Moderator admin, @PathVariable String target, @RequestParam(defaultValue = "0") long after) {
        return Result.ok(queue.history(Target.parse(target), after));
    }

    @Operation(summary = "What moderators did, newest first", description = "For admins.")
    @GetMapping("/admin/log")
    Result<CursorPage<LogEntry>> log(
            @AdminOnly Moderator admin,
            @RequestParam(defaultValue = "") String target,
            @ParameterObject CursorQuery query) {
        String typed = StrUtil.trimToNull(target);
        return Result.ok(log.page(
                typed == null || typed.equals("words") || ImagePath.isStored(typed)
                        ? typed
                        : Target.parse(typed).text(),
                query));
    }

    private @Nullable Long endOf(@Nullable String until) {
        if (!StringUtils.hasText(until)) {
            return null;
        }
        Instant end = TypedDate.parseTime("until", until, clock.getZone());
        if (!end.isAfter(clock.instant())) {
            throw new ApiException(ErrorCode.TIME_PAST, "until");
        }
        return end.toEpochMilli();
    }
}
