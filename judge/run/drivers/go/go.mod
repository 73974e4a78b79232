module judged

go 1.19
