package io.tandian.social.words;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Words;
import io.tandian.platform.load.Concurrency;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Moderation")
class WordController {

    private final WordLists lists;

    WordController(WordLists lists) {
        this.lists = lists;
    }

    @Operation(summary = "The words that hold or refuse", description = "For admins.")
    @GetMapping("/admin/words")
    @Concurrency(2)
    Result<Words> words(@AdminOnly Moderator admin) {
        return Result.ok(lists.get());
    }

    @Operation(summary = "Replace both lists of words", description = "For admins. At most 50,000 entries in all.")
    @PutMapping("/admin/words")
    @Concurrency(1)
    Result<Void> replaceWords(@AdminOnly Moderator admin, @RequestBody Words words) {
        lists.replace(admin, words);
        return Result.ok();
    }

    @GetMapping("/internal/words")
    @Concurrency(2)
    Words allWords() {
        return lists.get();
    }

    @GetMapping("/internal/words/version")
    long version() {
        return lists.version();
    }
}
