# shellcheck shell=bash
# Gives each service a database, and a user who has rights on it alone.
# The mysql image sources this on its first start. It must not be executable, or it would run without docker_process_sql.

for service in social blog geo stats; do
  password=${service^^}_PASSWORD
  # In a grant, an underscore is a wildcard unless it is escaped.
  docker_process_sql <<END
CREATE DATABASE tandian_$service CHARACTER SET utf8mb4;
CREATE USER 'tandian_$service'@'%' IDENTIFIED BY '${!password}';
GRANT ALL ON \`tandian\\_$service\`.* TO 'tandian_$service'@'%';
END
done
