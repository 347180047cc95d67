#!/usr/bin/env bash
# Gives each service a database, and a user who has rights on it alone.
# The mysql image runs this on its first start. It sources the file or executes it, depending on a mode that a mount
# from Windows does not keep, so nothing here relies on the image's own functions.

for service in social blog geo stats; do
  password=${service^^}_PASSWORD
  # In a grant, an underscore is a wildcard unless it is escaped.
  MYSQL_PWD=$MYSQL_ROOT_PASSWORD mysql --protocol=socket --user=root <<END || exit 1
CREATE DATABASE tandian_$service CHARACTER SET utf8mb4;
CREATE USER 'tandian_$service'@'%' IDENTIFIED BY '${!password}';
GRANT ALL ON \`tandian\\_$service\`.* TO 'tandian_$service'@'%';
END
done
