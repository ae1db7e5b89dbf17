cli-about = Kronikarz: bot Discorda do gier fabularnych prowadzonych w postach.
