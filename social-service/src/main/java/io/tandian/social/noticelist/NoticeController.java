package io.tandian.social.noticelist;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.notice.Unread;
import io.tandian.platform.load.Concurrency;
import io.tandian.social.notice.NoticeBoxes;
import io.tandian.social.notice.NoticeKind;
import java.util.Map;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Notices")
class NoticeController {

    private final NoticeLists lists;
    private final NoticeBoxes boxes;

    NoticeController(NoticeLists lists, NoticeBoxes boxes) {
        this.lists = lists;
        this.boxes = boxes;
    }

    @Operation(summary = "My notices of the last 90 days, newest first")
    @GetMapping("/notices")
    @Concurrency(6)
    Result<CursorPage<Notice>> notices(
            Caller caller,
            @Parameter(description = "like, comment, reply, follow or moderation") @RequestParam(defaultValue = "")
                    String kind,
            @ParameterObject CursorQuery query) {
        return Result.ok(lists.page(caller.id(), kind.isBlank() ? null : NoticeKind.parse(kind), query));
    }

    @Operation(summary = "How many rows of my list are unread", description = "It stops at 100.")
    @GetMapping("/notices/unread")
    @Concurrency(6)
    Result<Integer> unread(Caller caller) {
        return Result.ok(lists.unread(caller.id()));
    }

    @Operation(
            summary = "Mark a notice and all older ones as read",
            description = "Older ones of every kind. Safe to repeat.")
    @PutMapping("/notices/read/{id}")
    Result<Void> markRead(Caller caller, @PathVariable long id) {
        boxes.markRead(caller.id(), id);
        return Result.ok();
    }

    @PostMapping("/internal/unread")
    @Concurrency(4)
    Unread.Batch unreadIfChanged(@RequestBody Map<Long, Long> knownRevisions) {
        return lists.unreadIfChanged(knownRevisions);
    }
}
