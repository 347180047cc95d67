package io.tandian.social.account;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.social.UserCard;

@TableName("account")
final class AccountRow {

    @TableId
    Long id;

    String phone;
    String nickName;
    String icon;
    Long createdAt;

    UserCard toCard() {
        return new UserCard(id, nickName, icon);
    }
}
